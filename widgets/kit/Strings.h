#pragma once

#include "core/files/Files.h"

#include <QStringList>

namespace raptor {

/// A label or help text that comes from the core.
QString coreText(std::string_view text);
/// "3:17.1"
QString clockText(double seconds);
/// "1 actor" or "3 actors", from two texts with %1 in them. Unlike tr()'s %n, this needs no English translation file.
QString counted(qsizetype count, const QString& one, const QString& many);
/// One of the core's messages, with a capital and a full stop. A file name at its start keeps its case.
QString asSentence(QString message);
/// The label, the help and the engine's name, as a tooltip.
QString fieldToolTip(std::string_view label, std::string_view help, std::string_view name);
/// Tooltips take markup, so text from files must go through this.
QString plainToolTip(const QString& text);
QStringList toQStrings(std::span<const std::string> lines);
/// The first few lines, and how many more there are.
QString shortList(const QStringList& lines, int most = 6, const QString& separator = QStringLiteral("\n"));

} // namespace raptor
