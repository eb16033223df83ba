"""The teacher's pages, before and after a lesson."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from classroom.views import (
    accounts,
    chapters,
    children,
    classes,
    deleting,
    help_pages,
    questions,
    reports,
    school,
    sessions,
    term,
    topics,
)

urlpatterns = [
    # Accounts
    path("set-up/", accounts.set_up, name="set-up"),
    path("set-up/<slug:token>/", accounts.set_up_link, name="set-up-link"),
    path("account/", accounts.account, name="account"),
    path("account/<slug:token>/", accounts.account_link, name="account-link"),
    path("demo/<slug:token>/", accounts.demo_link, name="demo-link"),
    path("login/", accounts.log_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    # For the first teacher only
    path("teachers/", school.teachers, name="teachers"),
    path("teachers/<int:pk>/reset/", school.offer_reset, name="offer-reset"),
    path("teachers/<int:pk>/delete/", deleting.teacher, name="delete-teacher"),
    path("teachers/link/", school.new_link, name="new-link"),
    path("teachers/date/", school.confirm_date, name="confirm-date"),
    path("invitations/new/", school.invite, name="invite"),
    path("invitations/<int:pk>/withdraw/", school.withdraw, name="withdraw"),
    # Classes
    path("classes/new/", classes.add_pupils, name="new-class"),
    path("classes/read/", classes.preview, name="preview"),
    path("classes/<int:pk>/", classes.detail, name="class"),
    path("classes/<int:pk>/add/", classes.add_pupils, name="add-pupils"),
    path("classes/<int:pk>/rename/", classes.rename, name="rename-class"),
    path("classes/<int:pk>/delete/", deleting.school_class, name="delete-class"),
    path("classes/<int:pk>/play/", sessions.create, name="new-class-session"),
    path("classes/<int:pk>/again/", sessions.play_again, name="play-again"),
    path("classes/<int:pk>/steps/<slug:key>/", children.class_steps, name="steps"),
    path("classes/<int:pk>/term/", term.report, name="term"),
    path("classes/<int:pk>/parents/", term.parents, name="parents"),
    path("listed/<int:pk>/", children.listed, name="child"),
    path("listed/<int:pk>/delete/", deleting.listed_pupil, name="delete-listed"),
    # The teacher's own questions
    path("questions/", questions.index, name="question-sets"),
    path("questions/new/", questions.edit, name="new-question-set"),
    path("questions/read/", questions.preview, name="read-questions"),
    path("questions/<int:pk>/", questions.edit, name="question-set"),
    path("questions/<int:pk>/export.xlsx", questions.export, name="export-question-set"),
    path("questions/<int:pk>/delete/", deleting.question_set, name="delete-question-set"),
    # Sessions
    path("sessions/", sessions.index, name="sessions"),
    path("sessions/new/", sessions.create, name="new-session"),
    path("sessions/new/plan/", sessions.plan, name="plan"),
    path("sessions/<int:pk>/summary/", reports.summary, name="summary"),
    path("sessions/<int:pk>/hardest/", reports.hardest, name="hardest"),
    path("sessions/<int:pk>/continue/", sessions.continue_another_day, name="continue"),
    path("sessions/<int:pk>/diplomas/", reports.diplomas, name="diplomas"),
    path("sessions/<int:pk>/export.csv", reports.export, name="export"),
    path("sessions/<int:pk>/save-as-class/", classes.save_as_class, name="save-as-class"),
    path("sessions/<int:pk>/delete/", deleting.session, name="delete-session"),
    path("sessions/<int:pk>/pupils/<int:pupil>/", children.in_session, name="child-in-session"),
    path("pupils/<int:pk>/delete/", deleting.pupil, name="delete-pupil"),
    # For anyone to read
    path("guide/", help_pages.guide, name="guide"),
    path("stored/", help_pages.stored, name="stored"),
    path("chapters/", chapters.index, name="chapters"),
    path("chapters/<slug:key>/", chapters.plan, name="chapter-plan"),
    path("topics/", topics.index, name="topics"),
    path("topics/<slug:key>/", topics.lesson_plan, name="lesson-plan"),
]
