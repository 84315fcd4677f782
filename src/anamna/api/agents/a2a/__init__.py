"""The Agent2Agent protocol, 1.0 and 0.3."""

import os

# The SDK reads this as it is imported. Its spans would record the messages of exceptions.
os.environ["OTEL_INSTRUMENTATION_A2A_SDK_ENABLED"] = "false"
