"""The teacher's pages, before and after a lesson."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from classroom.views import accounts, sessions

urlpatterns = [
    path("set-up/", accounts.set_up, name="set-up"),
    path("set-up/<slug:token>/", accounts.set_up_link, name="set-up-link"),
    path("demo/<slug:token>/", accounts.demo_link, name="demo-link"),
    path("login/", accounts.log_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("sessions/", sessions.index, name="sessions"),
    path("sessions/new/", sessions.create, name="new-session"),
    path("sessions/new/plan/", sessions.plan, name="plan"),
    path("sessions/<int:pk>/summary/", sessions.summary, name="summary"),
    path("sessions/<int:pk>/continue/", sessions.continue_another_day, name="continue"),
]
