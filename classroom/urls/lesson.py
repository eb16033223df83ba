"""The pages of a lesson."""

from django.urls import path

from classroom.access import Visitor
from classroom.views import dashboard, movement_break, polling, projector, pupils, site

urlpatterns = [
    path("", site.home, name="home"),
    path("healthz", site.health, name="health"),
    # Pupils
    path("join/", pupils.join, name="join"),
    path("play/<int:pk>/", pupils.play, name="play"),
    path("play/<int:pk>/poll/", polling.poll, {"opener": Visitor.tablet}),
    path("control/<slug:token>/", pupils.control_link, name="control-link"),
    # The classroom screen
    path("watch/<slug:token>/", projector.board_link, name="board-link"),
    path("board/<int:pk>/", projector.board, name="board"),
    path("board/<int:pk>/poll/", polling.poll, {"opener": Visitor.board}),
    path("board/<int:pk>/qr.svg", projector.qr_code, name="qr-code"),
    path("board/<int:pk>/next/", projector.next_lesson, name="next-lesson"),
    path("closed/", projector.closed, name="closed"),
    path("break/", movement_break.movement_break, name="break"),
    # The teacher
    path("sessions/<int:pk>/", dashboard.dashboard, name="dashboard"),
    path("sessions/<int:pk>/poll/", polling.poll, {"opener": Visitor.dashboard}),
    path("sessions/<int:pk>/whiteboard/", dashboard.whiteboard, name="whiteboard"),
    path("sessions/<int:pk>/networks/", dashboard.networks, name="networks"),
    path("sessions/<int:pk>/pairing.svg", dashboard.pairing_code, name="pairing-code"),
    path("pair/<slug:token>/", dashboard.pairing_link, name="pairing-link"),
    path("test/", site.tablet_test, name="tablet-test"),
]
