#pragma once

#include <QProcessEnvironment>

#include <optional>

/// The source port asks the system for the user's data folder, and keeps its settings and pilots there.
namespace raptor {

QString portDataFolder();

/// Tells a program that the user's data is under `home`. Linux always obeys; Windows and macOS may not.
void moveUserData(QProcessEnvironment& environment, const QString& home);

/// The port's folder after `moveUserData`, as the system tells it to `probe`. Nothing unless that is under `home`.
std::optional<QString> movedPortFolder(const QString& probe, const QString& home);

/// A `probe` calls this first, and ends if it gives true.
bool answersAsProbe();

} // namespace raptor
