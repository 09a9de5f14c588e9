#include "tests/app/tool/ToolTest.h"

#include "core/project/Names.h"

#include <QProcess>

#include <algorithm>

namespace raptor::test {

ToolResult Tool::run(const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("LC_ALL", "C");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch_.path());
    prepare(process);
    process.start(RAPTOR_TOOL, arguments);
    EXPECT_TRUE(process.waitForFinished(120'000));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

std::string Tool::succeed(const QStringList& arguments) const {
    ToolResult result = run(arguments);
    EXPECT_EQ(result.code, 0) << result.err;
    return std::move(result.out);
}

void Tool::expectFailure(const QStringList& arguments, std::string_view text) const {
    const auto before = snapshot();
    const ToolResult result = run(arguments);
    EXPECT_EQ(result.code, 2) << arguments.join(' ').toStdString();
    EXPECT_TRUE(contains(result.err, text));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
    EXPECT_TRUE(snapshot() == before) << result.err;
}

std::filesystem::path Tool::path(const QString& relative) const {
    return scratch_.filePath(relative).toStdU16String();
}

void Tool::writeGame(const Project& project, const QString& folder) const {
    std::filesystem::create_directories(path(folder));
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = project.archive(number)) {
            writeFile(path(folder) / archiveFileName(number), archive->encode());
        }
    }
}

std::map<std::filesystem::path, Bytes> Tool::snapshot() const {
    std::map<std::filesystem::path, Bytes> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path("."))) {
        files[entry.path()] = entry.is_regular_file() ? readFile(entry.path()) : Bytes{};
    }
    return files;
}

} // namespace raptor::test
