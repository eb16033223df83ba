from classroom.urls import lesson, teacher

urlpatterns = [*lesson.urlpatterns, *teacher.urlpatterns]
