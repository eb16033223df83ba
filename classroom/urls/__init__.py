from classroom.urls import desk, room

urlpatterns = [*room.urlpatterns, *desk.urlpatterns]
