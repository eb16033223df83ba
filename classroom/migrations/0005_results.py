import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0004_one_pupil_a_child"),
    ]

    operations = [
        migrations.CreateModel(
            name="Castle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stones", models.PositiveIntegerField()),
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="castle",
                        to="classroom.session",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("children", models.PositiveSmallIntegerField()),
                ("confirmed", models.PositiveIntegerField()),
                ("passed", models.PositiveIntegerField()),
                ("seconds", models.FloatField()),
                ("led_seconds", models.FloatField()),
                ("knighted_at", models.FloatField(blank=True, null=True)),
                ("is_crowned", models.BooleanField()),
                ("kit", models.JSONField(blank=True, default=list)),
                ("deed", models.CharField(max_length=16)),
                ("deed_count", models.PositiveIntegerField()),
                ("deed_place", models.CharField(blank=True, max_length=32)),
                (
                    "pawn",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="result",
                        to="classroom.pawn",
                    ),
                ),
            ],
        ),
    ]
