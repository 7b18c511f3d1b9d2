"""The screens about the game itself: its settings, its buttons, its language and its help.

The title and the pause screen open them through `routes`, and the help can be opened from anywhere. They hold
no preference of their own: each reads `services.settings` as it draws, and saves a change as it is made.
"""
