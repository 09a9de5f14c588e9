#pragma once

#include "tests/support/DataPaths.h"
#include "tests/support/SmallGame.h"

#include <QProcess>
#include <QTemporaryDir>

#include <map>

namespace raptor::test {

struct ToolResult {
    int code = -1;
    std::string out;
    std::string err;
};

/// Runs the real program, with no display and a plain C locale, in a scratch folder that holds the small game.
class Tool : public testing::Test {
protected:
    /// Relative to the scratch folder.
    const QString game = "Spïel 游戏";

    /// Prepares each process before it starts.
    std::function<void(QProcess&)> prepare = [](QProcess&) {};

    Tool() { writeGame(smallGame()); }

    ToolResult run(const QStringList& arguments) const;
    /// Standard output of a run that must succeed.
    std::string succeed(const QStringList& arguments) const;
    /// Expects exit code 2, one line on standard error that holds `text`, and no file changed.
    void expectFailure(const QStringList& arguments, std::string_view text) const;

    std::filesystem::path path(const QString& relative) const;
    void writeGame(const Project& project) const { writeGame(project, game); }
    void writeGame(const Project& project, const QString& folder) const;

private:
    std::map<std::filesystem::path, Bytes> snapshot() const;

    QTemporaryDir scratch_;
};

} // namespace raptor::test
