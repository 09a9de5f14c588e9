#include "tests/window_support/WindowTest.h"

int main(int argc, char** argv) {
    // These tests see a machine without sound, and never play on a developer's speakers.
    const QTemporaryDir nowhere;
    qputenv("PULSE_SERVER", "unix:" + nowhere.filePath("none").toUtf8());
    return raptor::test::runWindowTests(argc, argv);
}
