"""The script that a user would write in place of pulltally, with pandas and matplotlib."""
