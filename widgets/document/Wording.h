#pragma once

#include "core/format/Field.h"
#include "core/io/storage/Files.h"
#include "core/project/Bank.h"
#include "core/project/ItemKey.h"

#include <QStringList>

/// How the window names things.
namespace raptor {

/// A label or help text that comes from the core.
QString coreText(std::string_view text);

/// "Easy", or "Never (6)".
QString gateName(int gate);
std::span<const Choice> gateChoices();
/// "12 SHIP_PIC"
QString typeName(const Banks& banks, TypeRef type);
/// "Tile 7", with its bank if that is not the first.
QString tileName(Cell tile);
/// With its hit points, if it is destructible.
QString describeTile(const Banks& banks, Cell tile);
QString bankName(int bank);
/// "Bravo Sector, wave 2"
QString mapTitle(std::string_view map);
/// "Bravo Sector, waves 2, 6; Tango Sector, wave 2". Empty if no level plays the song.
QString levelsPlaying(const Project& project, std::string_view song);
/// "3:17.1"
QString clockText(double seconds);

/// "1 actor" or "3 actors", from two texts with %1 in them. Unlike tr()'s %n, this needs no English translation file.
QString counted(qsizetype count, const QString& one, const QString& many);
QString actorCountText(qsizetype count);

/// One of the core's messages, with a capital and a full stop. A file name at its start keeps its case.
QString asSentence(QString message);
/// The label, the help and the engine's name, as a tooltip.
QString fieldToolTip(std::string_view label, std::string_view help, std::string_view name);
/// Tooltips take markup, so text from files must go through this.
QString plainToolTip(const QString& text);

QStringList changeList(const Project& before, const Project& after);
QStringList itemTitles(std::span<const ItemKey> keys);
QStringList toQStrings(std::span<const std::string> lines);
/// The first few lines, and how many more there are.
QString shortList(const QStringList& lines, int most = 6, const QString& separator = QStringLiteral("\n"));

} // namespace raptor
