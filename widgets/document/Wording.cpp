#include "widgets/document/Wording.h"

#include "core/merge/ChangeNotes.h"
#include "core/project/Campaign.h"
#include "core/project/Labels.h"
#include "widgets/document/Document.h"
#include "widgets/document/TypeProfiles.h"

namespace raptor {
namespace {

constexpr auto gates = std::to_array<Choice>({
    {gate::easy, QT_TRANSLATE_NOOP("core", "Easy")},
    {gate::medium, QT_TRANSLATE_NOOP("core", "Medium")},
    {gate::hard, QT_TRANSLATE_NOOP("core", "Hard")},
    {gate::secret1, QT_TRANSLATE_NOOP("core", "Secret 1")},
    {gate::secret2, QT_TRANSLATE_NOOP("core", "Secret 2")},
    {gate::secret3, QT_TRANSLATE_NOOP("core", "Secret 3")},
});

QString bareTypeName(const Banks& banks, TypeRef type) {
    const EnemyType* record = banks.type(type);
    if (!record) {
        return QObject::tr("(missing)");
    }
    const std::string& name = banks.label(type).name;
    return toQString(name.empty() ? record->iname.printable() : name).simplified();
}

} // namespace

QString gateName(int gate) {
    const std::string_view label = labelOf(gates, gate);
    return label.empty() ? QObject::tr("Never (%1)").arg(gate) : coreText(label);
}

std::span<const Choice> gateChoices() {
    return gates;
}

QString typeName(const Banks& banks, TypeRef type) {
    return QStringLiteral("#%1 %2").arg(QString::number(type.type), bareTypeName(banks, type));
}

QString describeType(const Document& document, TypeRef type) {
    const TypeProfile* profile = document.profiles().find(type);
    const std::string& note = document.project().label(type).note;
    return profile ? toQString(note.empty() ? profile->description : profile->description + '\n' + note) : QString();
}

QString describeMembers(const Banks& banks, std::span<const Actor> actors) {
    std::map<QString, int> counts;
    for (const Actor& actor : actors) {
        ++counts[bareTypeName(banks, typeOf(actor)).remove(QStringLiteral("_PIC"))];
    }
    std::vector<std::pair<QString, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<QString, int>::second);
    QStringList parts;
    for (const auto& [name, count] : ranked) {
        parts << QObject::tr("%1 × %2").arg(QString::number(count), name);
    }
    return parts.join(", ");
}

QString describeGates(std::span<const Actor> actors) {
    QStringList parts;
    for (const Choice& choice : gates) {
        if (const auto count = std::ranges::count(actors, choice.value, &Actor::gate); count > 0) {
            parts << QStringLiteral("%1 %2").arg(count).arg(coreText(choice.label));
        }
    }
    return parts.join(", ");
}

QString tileName(Cell tile) {
    return tile.bank == 0 ? QObject::tr("Tile %1").arg(tile.tile)
                          : QObject::tr("Tile %1 of bank %2").arg(tile.tile).arg(tile.bank + 1);
}

QString describeTile(const Banks& banks, Cell tile) {
    return banks.isDestructible(tile)
               ? QObject::tr("%1, %2 hit points").arg(tileName(tile)).arg(banks.tileRecord(tile)->bonus)
               : tileName(tile);
}

QString bankName(int bank) {
    return QObject::tr("Bank %1").arg(qint64{bank} + 1);
}

QString mapTitle(const Project& project, std::string_view map) {
    const std::optional<MapSlot> slot = parseMapName(map);
    const QString title = toQString(slot ? levelTitle(*slot) : map);
    const QString name = toQString(levelLabel(project, map).name).simplified();
    return name.isEmpty() ? title : QObject::tr("%1: %2").arg(title, name);
}

QString levelsPlaying(const Project& project, std::string_view song) {
    std::map<int, QStringList> waves;
    for (const MapEntry& map : mapsWithSong(project, song)) {
        waves[map.slot.sector].append(QString::number(map.slot.wave));
    }
    QStringList sectors;
    for (const auto& [sector, list] : waves) {
        sectors.append((list.size() == 1 ? QObject::tr("%1, wave %2") : QObject::tr("%1, waves %2"))
                           .arg(toQString(sectorName(sector)), list.join(", ")));
    }
    return sectors.join("; ");
}

QString actorCountText(qsizetype count) {
    return counted(count, QObject::tr("%1 actor"), QObject::tr("%1 actors"));
}

QString notesText(const Notes& notes) {
    QStringList lines = toQStrings(notes);
    std::ranges::transform(lines, lines.begin(), asSentence);
    return shortList(lines, 10);
}

QStringList changeList(const Project& before, const Project& after) {
    QStringList lines;
    for (const ChangeNote& note : describeChanges(before, after)) {
        constexpr int longest = 90;
        const QString text = toQString(note.text);
        lines.append(text.size() > longest ? text.left(longest - 1) + u'…' : text);
    }
    if (before.mods() != after.mods()) {
        lines.append(QObject::tr("the list of installed mods"));
    }
    return lines;
}

QStringList itemTitles(std::span<const ItemKey> keys) {
    QStringList lines;
    for (const ItemKey& key : keys) {
        lines.append(toQString(itemTitle(key)));
    }
    return lines;
}

QStringList conflictList(std::span<const MergeConflict> conflicts) {
    QStringList lines;
    for (const MergeConflict& conflict : conflicts) {
        lines.append(toQString(conflict.text));
    }
    return lines;
}

QColor gateColour(int gate) {
    switch (gate) {
    case gate::easy: return QColor(0x4CD07D);
    case gate::medium: return QColor(0xFFC233);
    case gate::hard: return QColor(0xFF6259);
    default: return isSecretGate(gate) ? QColor(0xC58BFF) : QColor(0xA0A6B0);
    }
}

QString difficultyTitle(Difficulty difficulty, bool secrets) {
    const QString name = coreText(difficultyName(difficulty));
    return secrets ? QObject::tr("%1 + secrets").arg(name) : name;
}

QColor difficultyColour(Difficulty difficulty) {
    return difficulty == Difficulty::Training ? QColor(0x6CB4FF)
                                              : gateColour(gate::easy + static_cast<int>(difficulty) - 1);
}

} // namespace raptor
