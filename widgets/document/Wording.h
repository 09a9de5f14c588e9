#pragma once

#include "core/base/Field.h"
#include "core/base/Notes.h"
#include "core/merge/Merge.h"
#include "core/project/Bank.h"
#include "core/project/Difficulty.h"
#include "core/project/ItemKey.h"
#include "widgets/kit/Strings.h"

#include <QColor>
#include <QStringList>

/// How the window names things.
namespace raptor {

class Document;

/// "Easy", or "Never (6)".
QString gateName(int gate);
std::span<const Choice> gateChoices();
/// "#12 Gunship", or "#12 SHIP_PIC" until the user names it.
QString typeName(const Banks& banks, TypeRef type);
/// What the type does, and then the user's note.
QString describeType(const Document& document, TypeRef type);
/// "3 × Gunship, 1 × TANK1", the commonest first.
QString describeMembers(const Banks& banks, std::span<const Actor> actors);
/// "3 Easy, 1 Hard"
QString describeGates(std::span<const Actor> actors);
/// "Tile 7", with its bank if that is not the first.
QString tileName(Cell tile);
/// With its hit points, if it is destructible.
QString describeTile(const Banks& banks, Cell tile);
QString bankName(int bank);
/// "Bravo Sector, wave 2", followed by the user's name for it.
QString mapTitle(const Project& project, std::string_view map);
/// "Bravo Sector, waves 2, 6; Tango Sector, wave 2". Empty if no level plays the song.
QString levelsPlaying(const Project& project, std::string_view song);

QString actorCountText(qsizetype count);

/// As sentences, with a line each.
QString notesText(const Notes& notes);
QStringList changeList(const Project& before, const Project& after);
QStringList itemTitles(std::span<const ItemKey> keys);
QStringList conflictList(std::span<const MergeConflict> conflicts);

/// The colour that marks a gate, the same on any terrain and in either theme.
QColor gateColour(int gate);

/// "Elite", or "Elite + secrets"
QString difficultyTitle(Difficulty difficulty, bool secrets = false);

/// That of the gate which the difficulty opens.
QColor difficultyColour(Difficulty difficulty);

} // namespace raptor
