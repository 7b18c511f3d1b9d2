"""What every scene stands on: routes, navigation, shared services, speech and notices."""
