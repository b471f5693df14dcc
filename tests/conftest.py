import gc
import os
import signal
from functools import cache
from unittest import mock

import botocore.session
import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support.api import Api
from tests.support.server import serving

# No test may reach AWS, a metadata address or anybody's telemetry, whatever the developer's own settings.
for name in [name for name in os.environ if name.startswith(("AWS_", "ESCARMOUCHE_"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="eu-west-3",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    SAM_CLI_TELEMETRY="0",
    DO_NOT_TRACK="1",
    SCARF_ANALYTICS="false",
    REDOCLY_TELEMETRY="off",
    NO_UPDATE_NOTIFIER="1",
    NO_PROXY=",".join(filter(None, ["127.0.0.1,localhost", os.environ.get("NO_PROXY")])),
)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis would also draw from the constants of loaded modules, so that examples would vary with the tests' order.
mock.patch.object(providers, "_get_local_constants", providers.Constants).start()

# A shell's background job ignores Ctrl-C, and the programs that tests start and interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Each new boto3 session would read AWS's descriptions from disk again.
botocore.session.create_loader = cache(botocore.session.create_loader)
gc.set_threshold(50_000)  # The usual 700 has every process walk its large heap over and over.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a server or a browser."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    """Every service, in this process. Games are independent, so tests share one store."""
    return Api.in_process(tmp_path_factory.mktemp("api"))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`escarmouche serve` on a free loopback port."""
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running
