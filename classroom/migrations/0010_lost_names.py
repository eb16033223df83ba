from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0009_chapters"),
    ]

    operations = [
        migrations.AddField(
            model_name="pawn",
            name="has_lost_name",
            field=models.BooleanField(default=False),
        ),
    ]
