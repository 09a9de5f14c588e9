#include "widgets/level/pacing/PacingWords.h"

#include "core/pilot/Comparisons.h"
#include "core/pilot/Setbacks.h"
#include "core/project/Campaign.h"
#include "widgets/document/Wording.h"

#include <QLocale>

namespace raptor {

namespace {

constexpr int mostCulprits = 4;

std::vector<Actor> ratedActors(const LevelRating& entry) {
    return entry.project.level(entry.map)->actors();
}

QString actorText(const LevelRating& entry, int number) {
    const Actor actor = ratedActors(entry).at(number);
    return QObject::tr("%1 of row %2").arg(typeName(Banks(entry.project), typeOf(actor))).arg(actor.row);
}

/// Nothing until every original has been rated.
std::optional<QString> standingText(const RatingMonitor& ratings, const LevelRating& entry, Difficulty difficulty) {
    std::vector<MapEntry> waves;
    std::vector<double> dangers;
    for (const MapEntry& wave : ratings.originalMaps()) {
        if (const LevelRating* original = ratings.find({wave.name, true}, difficulty)) {
            waves.push_back(wave);
            dangers.push_back(original->shown.danger());
        } else if (ratings.originals().level(wave.name)) {
            return std::nullopt;
        }
    }
    const auto name = [&](int index) {
        const bool hasSectors = waves.front().slot.sector != waves.back().slot.sector;
        const QString wave =
            hasSectors ? toQString(levelTitle(waves[index].slot)) : QObject::tr("wave %1").arg(waves[index].slot.wave);
        return waves[index].name == entry.map ? QObject::tr("the original %1").arg(wave) : wave;
    };
    using enum Standing::Kind;
    switch (const Standing standing = standingOf(entry.shown.danger(), dangers); standing.kind) {
    case EasierThanAll: return QObject::tr("easier than %1, the easiest").arg(name(standing.wave));
    case AboutAsHard: return QObject::tr("about as hard as %1").arg(name(standing.wave));
    case Between: return QObject::tr("between %1 and %2").arg(name(standing.wave), name(standing.harderWave));
    case HarderThanAll: return QObject::tr("harder than %1, the hardest").arg(name(standing.wave));
    default: return std::nullopt;
    }
}

QString verdictText(const LevelRating& entry) {
    if (!entry.win || entry.isStale) {
        return QObject::tr("Trying to win it…");
    }
    if (entry.win->isWon) {
        return entry.win->neededRetries ? QObject::tr("Can be won, but the ace needed retries.")
                                        : QObject::tr("Can be won.");
    }
    const Setbacks setbacks(entry.win->losses);
    QString cause = QObject::tr("the level did not end");
    if (setbacks.fault) {
        cause = QObject::tr("the game would stop (%1)").arg(toQString(faultName(setbacks.fault->code)));
    } else if (!setbacks.survivors.empty()) {
        cause = QObject::tr("%1 stayed alive").arg(actorText(entry, setbacks.survivors.front()));
    } else if (!setbacks.deaths.empty()) {
        cause = QObject::tr("the best was shot down on row %1").arg(setbacks.deaths.front().row);
    }
    return QObject::tr("No pilot won: %1.").arg(cause);
}

} // namespace

QString pacingHeadline(const RatingMonitor& ratings, const std::string& map, Difficulty difficulty) {
    const QString title = difficultyTitle(difficulty);
    const LevelRating* entry = ratings.find({map}, difficulty);
    if (!entry) {
        return QObject::tr("%1: the pilots are flying…").arg(title);
    }
    if (!entry->rating.loads()) {
        return QObject::tr("%1: the game cannot load this level. Problems says why.").arg(title);
    }
    if (!entry->rating.hasEnemies()) {
        return QObject::tr("%1: there are no enemies.").arg(title);
    }
    if (2 * std::ranges::count(entry->rating.flights, Outcome::Failed, &Sortie::outcome) > entry->rating.seeds()) {
        return QObject::tr("%1: the game would quit in most flights. Problems says why.").arg(title);
    }
    // A fight without an end adds up any amount of damage.
    if (2 * entry->rating.unfinished() > entry->rating.seeds()) {
        return QObject::tr("%1: most flights did not finish. %2").arg(title, verdictText(*entry));
    }
    const QString figure = QObject::tr("danger %1").arg(qRound(entry->shown.danger()));
    return QObject::tr("%1: %2. %3")
        .arg(title, standingText(ratings, *entry, difficulty).value_or(figure), verdictText(*entry));
}

QString pacingDetails(const LevelRating& entry) {
    const Rating& rating = entry.rating;
    QStringList lines{QObject::tr("A regular pilot takes %1 ± %2 damage. A full ship has 100 energy.")
                          .arg(qRound(entry.shown.danger()))
                          .arg(qRound(rating.uncertainty())),
                      QObject::tr("It destroys %1% of the enemies and earns %2 credits.")
                          .arg(qRound(100 * rating.killShare()))
                          .arg(QLocale().toString(qRound64(rating.earnings() / 100) * 100))};
    if (rating.bossSeconds() > 0) {
        lines << QObject::tr("It fights bosses for %1 s.").arg(qRound(rating.bossSeconds()));
    }
    if (rating.unfinished() > 0) {
        lines << QObject::tr("%1 of %2 flights did not finish.").arg(rating.unfinished()).arg(rating.seeds());
    }
    return lines.join(u'\n');
}

QString describeStretch(const LevelRating& entry, Difficulty difficulty, int stretch) {
    QStringList lines{QObject::tr("Rows %1 to %2 on %3: %4 damage")
                          .arg(stretch * stretchRows)
                          .arg((stretch + 1) * stretchRows - 1)
                          .arg(difficultyTitle(difficulty))
                          .arg(qRound(entry.shown.curve()[stretch]))};
    const std::vector<Culprit> culprits = entry.rating.culprits(stretch);
    for (const Culprit& culprit : std::span(culprits).first(std::min(countOf(culprits), mostCulprits))) {
        lines << QObject::tr("%1% from %2").arg(qRound(100 * culprit.share)).arg(actorText(entry, culprit.actor));
    }
    return lines.join(u'\n');
}

ActorIds actorsNumbered(const LevelRating& entry, std::span<const int> numbers) {
    const std::vector<Actor> actors = ratedActors(entry);
    ActorIds ids;
    for (const int number : numbers.first(std::min(countOf(numbers), mostCulprits))) {
        ids.insert(actors.at(number).id);
    }
    return ids;
}

std::vector<int> numbersOf(std::span<const Culprit> culprits) {
    std::vector<int> numbers;
    std::ranges::transform(culprits, std::back_inserter(numbers), &Culprit::actor);
    return numbers;
}

} // namespace raptor
