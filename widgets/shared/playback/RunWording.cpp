#include "widgets/shared/playback/RunWording.h"

#include "widgets/kit/Strings.h"

#include <QLocale>

#include <algorithm>

namespace raptor {

namespace {

qsizetype countWorthHaving(const std::vector<RunReport::Drop>& drops) {
    return std::ranges::count_if(drops, [](const RunReport::Drop& drop) { return drop.gear != Gear::Credits50; });
}

} // namespace

QString runOutcomeText(const RunReport& report) {
    const QString time = clockText(report.seconds());
    if (report.failure) {
        return QObject::tr("The game would stop after %1 (%2)").arg(time, toQString(faultName(report.failure->code)));
    }
    switch (report.outcome) {
    case Outcome::Complete: return QObject::tr("Won after %1").arg(time);
    case Outcome::Died: return QObject::tr("Shot down after %1").arg(time);
    default: return QObject::tr("Flown for %1").arg(time);
    }
}

QString runTotalsText(const RunReport& report) {
    QStringList parts{QObject::tr("%1 of %2 destroyed").arg(report.kills).arg(report.enemies),
                      QObject::tr("%1 escaped").arg(report.escapes.size())};
    const QString hits = counted(countOf(report.hits), QObject::tr("%1 hit"), QObject::tr("%1 hits"));
    parts << (report.hits.empty() ? QObject::tr("never hit")
                                  : QObject::tr("%1 damage in %2").arg(report.damage).arg(hits));
    const qsizetype collected = countWorthHaving(report.collected);
    if (const qsizetype dropped = collected + countWorthHaving(report.missed); dropped > 0) {
        parts << QObject::tr("pickups: %1 of %2").arg(collected).arg(dropped);
    }
    parts << QObject::tr("%1 credits").arg(QLocale().toString(qint64{report.creditsEarned}));
    return parts.join(" · ");
}

} // namespace raptor
