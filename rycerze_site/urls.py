"""The root URL configuration."""

from django.urls import include, path

urlpatterns = [
    path("", include("classroom.urls")),
    path("language/", include("django.conf.urls.i18n")),
]
