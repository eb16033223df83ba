import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_tie_pupils_to_children")]

    operations = [
        migrations.AlterField(
            model_name="pupil",
            name="session",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="pupils", to="classroom.session"
            ),
        ),
        migrations.AddConstraint(
            model_name="pupil",
            constraint=models.UniqueConstraint(fields=("session", "listed"), name="one_pupil_a_child"),
        ),
    ]
