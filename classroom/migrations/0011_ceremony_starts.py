from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_lost_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="ceremony_starts",
            field=models.FloatField(default=0),
        ),
    ]
