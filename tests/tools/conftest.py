from tests.support.workspaces import course, home  # noqa: F401
