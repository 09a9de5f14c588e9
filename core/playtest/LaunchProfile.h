#pragma once

#include <QStringList>
#include <QVariantMap>

#include <span>
#include <string_view>

namespace raptor {

enum class Launcher : std::uint8_t { Port, DosBox, Custom };

/// How to start the game. No shell is ever involved.
struct LaunchProfile {
    QString name;
    Launcher launcher = Launcher::Port;
    /// A path, or a name to look up in PATH. It may hold placeholders.
    QString program;
    /// Each is one argument. See launchPlaceholders().
    QStringList arguments;
    /// The folder that the game keeps its pilots in whatever it is told. The test pilot borrows a free slot there.
    /// Empty where the game can be pointed at the temporary copy.
    QString pilotFolder;

    /// The usual name, arguments and pilot folder on this system, without a program.
    static LaunchProfile standard(Launcher launcher);

    QVariantMap toVariant() const;
    /// Throws for a map that is no profile, or is from a later release.
    static LaunchProfile fromVariant(const QVariantMap& stored);

    bool operator==(const LaunchProfile&) const = default;
};

struct LaunchPlaceholder {
    /// "{folder}"
    std::string_view name;
    std::string_view help;
};

std::span<const LaunchPlaceholder> launchPlaceholders();

/// Looks in the game's folder, PATH and the usual places. Empty if nothing is found.
QString guessProgram(Launcher launcher, const QString& gameFolder);

/// Where the source port keeps this user's settings and pilots.
QString portDataFolder();

} // namespace raptor
