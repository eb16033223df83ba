"""The pages of a lesson."""

from django.urls import path

from classroom.views import board, dashboard, pupils, site

urlpatterns = [
    path("", site.home, name="home"),
    path("healthz", site.health, name="health"),
    path("words/<slug:language>.js", site.words, name="words"),
    # Pupils
    path("join/", pupils.join, name="join"),
    path("play/<int:pk>/", pupils.play, name="play"),
    path("control/<slug:token>/", pupils.control_link, name="control-link"),
    # The classroom screen
    path("watch/<slug:token>/", board.board_link, name="board-link"),
    path("board/<int:pk>/", board.board, name="board"),
    path("board/<int:pk>/qr.svg", board.qr_code, name="qr-code"),
    path("break/", board.movement_break, name="break"),
    # The teacher
    path("sessions/<int:pk>/", dashboard.dashboard, name="dashboard"),
    path("test/", site.tablet_test, name="tablet-test"),
]
