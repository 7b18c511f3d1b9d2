"""Running unattended: the mode, its scenes, and the filter for faulty buttons."""
