#include "widgets/shared/playback/PlaySettings.h"

#include "core/base/Error.h"
#include "core/files/Files.h"
#include "core/pilot/WaveLoadout.h"
#include "core/project/Names.h"
#include "core/sim/InputScript.h"
#include "core/sim/Recordings.h"

namespace raptor {

namespace {

const QString choiceSetting = QStringLiteral("play/loadout");
/// An input script without frames.
const QString customSetting = QStringLiteral("play/customLoadout");
/// In the order of LoadoutChoice.
const QStringList choiceWords{"wave", "new", "attract", "custom"};

constexpr std::array<std::pair<const char*, bool PlaySettings::*>, 4> playSwitches{{
    {"play/invulnerable", &PlaySettings::isInvulnerable},
    {"play/fourByThree", &PlaySettings::isFourByThree},
    {"play/wholePixels", &PlaySettings::hasWholePixels},
    {"play/fullScreen", &PlaySettings::isFullScreen},
}};

} // namespace

PlaySettings PlaySettings::read(const QSettings& settings) {
    PlaySettings values{.bindings = KeyBindings::read(settings)};
    values.choice = static_cast<LoadoutChoice>(
        std::max<qsizetype>(0, choiceWords.indexOf(settings.value(choiceSetting).toString())));
    for (const auto& [name, member] : playSwitches) {
        values.*member = settings.value(name).toBool();
    }
    // The first release had this switch for tests in the game.
    if (!settings.contains("play/invulnerable")) {
        values.isInvulnerable = settings.value("playTest/invulnerable").toBool();
    }
    try {
        values.custom = parseInputScript(settings.value(customSetting).toString().toStdString()).loadout;
    } catch (const Error&) {
        // A settings file that was edited wrongly must not keep anyone from playing.
    }
    return values;
}

void PlaySettings::write(QSettings& settings) const {
    settings.setValue(choiceSetting, choiceWords[static_cast<int>(choice)]);
    settings.setValue(customSetting, toQString(writeInputScript({custom})));
    for (const auto& [name, member] : playSwitches) {
        settings.setValue(name, this->*member);
    }
    bindings.write(settings);
}

Loadout PlaySettings::loadoutFor(const Project& project, std::string_view map, Difficulty difficulty) const {
    Loadout loadout;
    switch (choice) {
    case LoadoutChoice::ByWave: loadout = waveLoadout(project, map, difficulty); break;
    case LoadoutChoice::NewPilot: loadout = newPilot(); break;
    case LoadoutChoice::AttractMode:
        loadout = recordingLoadout(project, std::clamp(parseMapName(map).value_or(MapSlot()).sector, 1, 3));
        break;
    case LoadoutChoice::Custom: loadout = custom; break;
    }
    loadout.invulnerable = isInvulnerable;
    return loadout;
}

} // namespace raptor
