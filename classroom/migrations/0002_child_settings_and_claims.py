import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="pawn",
            name="one_pawn_a_shield",
        ),
        migrations.AddField(
            model_name="device",
            name="claim_state",
            field=models.CharField(
                blank=True,
                choices=[("choosing", "Choosing"), ("offered", "Offered"), ("asking", "Asking")],
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="device",
            name="claimed",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="claims",
                to="classroom.pawn",
            ),
        ),
        migrations.AddField(
            model_name="device",
            name="settings",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="calm",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="language",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="left_out",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="one_switch",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="reads_aloud",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="seated_first",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="listedpupil",
            name="shield",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="calm",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="is_absent",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="language",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="pupil",
            name="left_out",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="pupil",
            name="one_switch",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="reads_aloud",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="seated_first",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="session",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="pupils",
                to="classroom.session",
            ),
        ),
        migrations.AddField(
            model_name="pupil",
            name="shield",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="undo",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="session",
            name="has_made_teams",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="is_stopped",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="pupil",
            name="pawn",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="pupils",
                to="classroom.pawn",
            ),
        ),
        migrations.AddConstraint(
            model_name="pawn",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_removed", False)),
                fields=("session", "shield"),
                name="one_pawn_in_play_a_shield",
            ),
        ),
    ]
