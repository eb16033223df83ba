"""The app's URLs: a lesson's pages and the teacher's."""

from classroom.urls import lesson, teacher

urlpatterns = [*lesson.urlpatterns, *teacher.urlpatterns]
