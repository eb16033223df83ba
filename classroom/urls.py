from django.contrib.auth.views import LogoutView
from django.urls import path

from classroom.views import accounts, board, pupils, sessions, site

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
    # Teachers
    path("set-up/", accounts.set_up, name="set-up"),
    path("set-up/<slug:token>/", accounts.set_up_link, name="set-up-link"),
    path("demo/<slug:token>/", accounts.demo_link, name="demo-link"),
    path("login/", accounts.log_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("sessions/", sessions.index, name="sessions"),
    path("sessions/new/", sessions.create, name="new-session"),
    path("sessions/new/plan/", sessions.plan, name="plan"),
    path("sessions/<int:pk>/", sessions.dashboard, name="dashboard"),
    path("sessions/<int:pk>/summary/", sessions.summary, name="summary"),
    path("sessions/<int:pk>/continue/", sessions.continue_another_day, name="continue"),
]
