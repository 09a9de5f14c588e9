#pragma once

#include <QStringList>
#include <QVariantMap>

namespace raptor {

enum class Launcher : std::uint8_t { Port, DosBox, Custom };

/// Where the DOSBox profile sends what the game prints, in the copy.
inline constexpr auto dosOutputName = "OUT.TXT";

/// How to start the game. No shell is ever involved.
struct LaunchProfile {
    QString name;
    Launcher launcher = Launcher::Port;
    /// A path, or a name to look up in PATH. It may hold placeholders.
    QString program;
    /// Each is one argument. See launchPlaceholders().
    QStringList arguments;
    /// The folder that the game may keep its pilots in whatever it is told. If it does, the test pilot borrows a free
    /// slot there. Empty where the game is sure to follow us to the temporary copy.
    QString pilotFolder;

    /// The usual name, arguments and pilot folder on this system, without a program.
    static LaunchProfile standard(Launcher launcher);

    /// Whether there is nothing but its program to show.
    bool isStandard() const;
    bool runsDos() const;
    /// Not through a program that starts another, which may not pass the environment on.
    bool startsPortItself() const;
    /// Whether the game is sure to take its pilots from the copy.
    bool takesPilotsFromCopy() const;

    QVariantMap toVariant() const;
    /// Mends the DOSBox arguments of version 1. Throws for a map that is no profile, or is from a later release.
    static LaunchProfile fromVariant(const QVariantMap& stored);

    bool operator==(const LaunchProfile&) const = default;
};

} // namespace raptor
