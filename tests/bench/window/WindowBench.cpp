// The editor's window on the made-up game of full size. Every time ends when the result is drawn.

#include "core/edit/ActorEdits.h"
#include "core/edit/ItemEdits.h"
#include "core/files/Files.h"
#include "core/project/Edits.h"
#include "tests/support/TestData.h"
#include "tests/window_support/Editor.h"
#include "widgets/level/preview/LevelFlight.h"
#include "widgets/play/PlayView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <cstdio>

namespace raptor::test {
namespace {

using namespace std::chrono_literals;

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

void idle(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitForBackgroundWork(Editor& editor) {
    waitUntil([&] {
        return editor.session().problems.isCurrent() && editor.session().terrain.model() &&
               editor.session().ratings.isIdle();
    });
}

/// Counts the repaints of every map canvas.
class PaintCounter : public QObject {
public:
    PaintCounter() { qApp->installEventFilter(this); }

    /// Returns once `work` is done and a canvas has been drawn since it began.
    void draw(const std::function<void()>& work) {
        const int before = count_;
        work();
        while (count_ == before) {
            QCoreApplication::processEvents();
        }
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        count_ += event->type() == QEvent::Paint && dynamic_cast<MapCanvas*>(watched->parent()) ? 1 : 0;
        return false;
    }

    int count_ = 0;
};

struct Scratch {
    Scratch() { copyGame(toQString(referenceData("full-size").string()), game); }

    QTemporaryDir folder;
    QString game = folder.filePath("game");
};

struct OpenEditor : Scratch {
    OpenEditor() { waitForBackgroundWork(editor); }

    void takeBrush(int number) {
        editor.session().selection.setBrush({TilePattern::single(Cell::of(1 + number % 101, 0)), {}});
    }

    Editor editor{folder.filePath("home"), game};
    PaintCounter paints;
};

/// The other process of `startToFirstLevel` and `memory`. It prints a line at each of their ends.
int actAsEditor(const QString& game, bool waitsForMemory) {
    const QTemporaryDir home;
    std::optional<Editor> editor;
    PaintCounter().draw([&] { editor.emplace(home.path(), game); });
    std::puts("drawn");
    std::fflush(stdout);
    if (waitsForMemory) {
        waitForBackgroundWork(*editor);
        QFile status("/proc/self/status");
        std::puts(status.open(QFile::ReadOnly) ? status.readAll().constData() : "");
    }
    return 0;
}

void startToFirstLevel(benchmark::State& state) {
    const Scratch scratch;
    for (auto _ : state) {
        QProcess child;
        state.SetIterationTime(secondsOf([&] {
            child.start(QCoreApplication::applicationFilePath(), {"--start", scratch.game});
            if (!child.waitForReadyRead()) {
                state.SkipWithError("the editor did not start");
            }
        }));
        child.waitForFinished();
    }
}

void memory(benchmark::State& state) {
    const Scratch scratch;
    for (auto _ : state) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"--memory", scratch.game});
        child.waitForFinished();
        const QRegularExpressionMatch peak = QRegularExpression(R"(VmHWM:\s*(\d+))").match(child.readAll());
        if (!peak.hasMatch()) {
            state.SkipWithError("needs Linux");
        }
        state.counters["peak_MB"] = peak.captured(1).toDouble() * 1024 / 1e6;
    }
}

void openAnotherGame(benchmark::State& state) {
    OpenEditor open;
    for (auto _ : state) {
        state.SetIterationTime(
            secondsOf([&] { open.paints.draw([&] { open.editor.run(Command::OpenFolder, {open.game}); }); }));
        waitForBackgroundWork(open.editor);
    }
}

/// Each level once, so that its tiles are decoded within the time.
void switchLevel(benchmark::State& state) {
    OpenEditor open;
    for (auto _ : state) {
        state.SetIterationTime(secondsOf([&] { open.paints.draw([&] { open.editor.run(Command::NextLevel); }); }));
        idle(100ms);
    }
}

/// Until the new level has been flown too, and the preview and the load graph show it.
void switchLevelAndFly(benchmark::State& state) {
    OpenEditor open;
    const auto& flight = *open.editor.window.findChild<LevelFlight*>();
    for (auto _ : state) {
        const Timeline* before = flight.reference();
        state.SetIterationTime(secondsOf([&] {
            open.editor.run(Command::NextLevel);
            while (flight.reference() == before) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            settle();
        }));
        idle(100ms);
    }
}

void paintOneCell(benchmark::State& state) {
    OpenEditor open;
    int number = 0;
    for (auto _ : state) {
        const Spot cell = open.editor.cell({number % mapColumns, 134 + number % 5});
        open.takeBrush(number++);
        hover(cell);
        state.SetIterationTime(secondsOf([&] { open.paints.draw([&] { press(cell); }); }));
        release(cell);
        idle(20ms);
    }
}

/// The longest that a timer is kept waiting, from the end of a stroke until the check, the recovery file and the
/// relearning of the terrain are all done.
void longestStallAfterAnEdit(benchmark::State& state) {
    OpenEditor open;
    int number = 0;
    for (auto _ : state) {
        const Spot cell = open.editor.cell({4, 135});
        open.takeBrush(number++);
        press(cell);
        qint64 longest = 0;
        QElapsedTimer gap;
        QTimer tick;
        tick.setTimerType(Qt::PreciseTimer);
        QObject::connect(&tick, &QTimer::timeout, [&] {
            longest = std::max(longest, gap.nsecsElapsed());
            gap.start();
        });
        tick.start(1ms);
        gap.start();
        release(cell);
        idle(12s);
        state.SetIterationTime(static_cast<double>(longest) / 1e9);
    }
}

/// With the canvas, which follows the screen.
void previewFrame(benchmark::State& state) {
    OpenEditor open;
    auto& flight = *open.editor.window.findChild<LevelFlight*>();
    flight.seek(1000);
    for (auto _ : state) {
        state.SetIterationTime(secondsOf([&] { open.paints.draw([&] { flight.seek(flight.frame() + 1); }); }));
    }
}

/// From the key to the first drawn frame, late in the last level, where the most has to be flown and worked out.
void startPlaying(benchmark::State& state) {
    OpenEditor open;
    open.editor.session().selection.setMap("MAP9G3_MAP");
    for (auto _ : state) {
        hover(open.editor.cell({4, 10}));
        state.SetIterationTime(secondsOf([&] { open.editor.run(Command::Play); }));
        key("Esc");
        idle(200ms);
    }
}

/// A frame is played, drawn at the window's size and sent to the screen.
void playedFrame(benchmark::State& state) {
    OpenEditor open;
    hover(open.editor.cell({4, 100}));
    open.editor.run(Command::Play);
    auto& view = control<PlayView>("Play view");
    view.live().pause();
    control<PlayScreen>("Game screen").showMessage({});
    Run run = view.live().run();
    const FlightImager imager;
    for (auto _ : state) {
        state.SetIterationTime(secondsOf([&] {
            if (!run.step({.fire = true})) {
                run.restart();
            }
            control<PlayScreen>("Game screen").showImage(imager.imageOf(run.flight()));
            QGuiApplication::sync();
        }));
    }
}

/// From the click that places an enemy in the shareware's hardest wave to the first figure for the edited level.
void firstDangerAfterAnEdit(benchmark::State& state) {
    const QTemporaryDir home;
    copyGame(toQString(referenceData("shareware").string()), home.filePath("game"));
    Editor editor(home.filePath("home"), home.filePath("game"));
    Session& session = editor.session();
    session.selection.setMap("MAP8G1_MAP");
    editor.run(Command::PlaceActorTool);
    int row = 20;
    for (auto _ : state) {
        waitForBackgroundWork(editor);
        const Spot cell = editor.cell({4, row += 7});
        state.SetIterationTime(secondsOf([&] {
            click(cell);
            waitUntil([&] {
                const Project& rated = session.ratings.find({"MAP8G1_MAP"}, Difficulty::Elite)->project;
                return rated.level("MAP8G1_MAP") == session.selection.level();
            });
        }));
    }
}

/// The shareware has 131.
void duplicateAllTypes(benchmark::State& state) {
    OpenEditor open;
    open.editor.session().document.apply({}, [&](Project& project) {
        editLibrary(project, 0,
                    [&](SpriteLibrary& library) { library.types.resize(state.range(0), library.types.front()); });
    });
    open.editor.run(Command::ShowEnemies);
    for (auto _ : state) {
        waitForBackgroundWork(open.editor);
        open.editor.run(Command::SelectAll);
        state.SetIterationTime(secondsOf([&] { open.editor.run(Command::Duplicate); }));
        open.editor.run(Command::Undo);
    }
}

/// With Spawn Groups on show. A shipped level has about 400.
void selectAllActors(benchmark::State& state) {
    OpenEditor open;
    open.editor.session().selection.editLevel({}, [&](Level& level) {
        level.groups.clear();
        for (int group = 0; group < state.range(0) / 4; ++group) {
            const auto row = static_cast<int>(lastHeadRow - group * lastHeadRow / (state.range(0) / 4));
            addGroup(level, std::vector<Actor>(4, {.column = group % mapColumns, .row = row}));
        }
    });
    showTab("Spawn Groups");
    open.editor.run(Command::SelectActorsTool);
    for (auto _ : state) {
        waitForBackgroundWork(open.editor);
        state.SetIterationTime(secondsOf([&] { open.editor.run(Command::SelectAll); }));
        open.editor.run(Command::SelectNone);
    }
}

/// One key, in a text of so many lines.
void typeInALongText(benchmark::State& state) {
    OpenEditor open;
    ItemId id;
    open.editor.session().document.apply({}, [&](Project& project) {
        const QByteArray text = QByteArray("A line of the long text\r\n").repeated(state.range(0));
        id = appendItem(project, 1, "LONG_TXT", Bytes(text.begin(), text.end()), false);
    });
    open.editor.session().selection.show({.workspace = WorkspaceId::Archive, .item = id});
    settle();
    click(control("Text"));
    for (auto _ : state) {
        state.SetIterationTime(secondsOf([&] { type("a"); }));
    }
}

BENCHMARK(duplicateAllTypes)->Arg(131)->Arg(1310)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(selectAllActors)->Arg(2000)->Arg(20000)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(typeInALongText)->Arg(1000)->Arg(10000)->UseManualTime()->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(startPlaying)->UseManualTime()->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(playedFrame)->UseManualTime()->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK(firstDangerAfterAnEdit)->UseManualTime()->Iterations(8)->Unit(benchmark::kMillisecond);
BENCHMARK(startToFirstLevel)->UseManualTime()->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(openAnotherGame)->UseManualTime()->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(switchLevel)->UseManualTime()->Iterations(26)->Unit(benchmark::kMillisecond);
BENCHMARK(switchLevelAndFly)->UseManualTime()->Iterations(26)->Unit(benchmark::kMillisecond);
BENCHMARK(paintOneCell)->UseManualTime()->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(longestStallAfterAnEdit)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(previewFrame)->UseManualTime()->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK(memory)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raptor::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--start" || arguments.value(1) == "--memory") {
        return raptor::test::actAsEditor(arguments.value(2), arguments[1] == "--memory");
    }
    if (!std::filesystem::exists(raptor::test::referenceData("full-size"))) {
        std::fputs("bench_window needs the reference data; set RAPTOR_TEST_DATA\n", stderr);
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
