#include "tests/support/TestData.h"

#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace raptor::test {
namespace {

/// The whole program on the made-up game of full size, from its start to the last file written.
void renderAllLevels(benchmark::State& state) {
    const std::filesystem::path game = referenceData("full-size");
    if (!std::filesystem::exists(game)) {
        state.SkipWithError("needs the reference data; set RAPTOR_TEST_DATA");
        return;
    }
    const QTemporaryDir out;
    const QStringList arguments{"render", QString::fromStdU16String(game.u16string()), "--out", out.path()};
    for (auto _ : state) {
        if (QProcess::execute(RAPTOR_TOOL, arguments) != 0) {
            state.SkipWithError("raptor-tool failed");
            break;
        }
    }
}
BENCHMARK(renderAllLevels)->UseRealTime()->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raptor::test
