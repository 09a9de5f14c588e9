#include "app/editor/window/AppCommands.h"

#include "app/editor/window/CommandPalette.h"
#include "app/editor/window/KeysDialog.h"
#include "app/editor/window/Manual.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Theme.h"

#include <QSettings>

namespace raptor {
namespace {

constexpr int settingsVersion = 1;
const QString themeSetting = QStringLiteral("theme");

Theme themeIn(const QSettings& settings) {
    return settings.value(themeSetting) == "light" ? Theme::Light : Theme::Dark;
}

void bindTheme(const Services& services, QWidget* window, Command command, Theme theme) {
    QSettings& settings = services.settings;
    const auto choose = [&settings, theme] {
        settings.setValue(themeSetting, theme == Theme::Light ? "light" : "dark");
        applyTheme(theme);
    };
    services.actions.bind(command, window, choose, {}, [&settings, theme] { return themeIn(settings) == theme; });
}

} // namespace

void applySettings(QSettings& settings) {
    if (!settings.contains("version")) {
        settings.setValue("version", settingsVersion);
    }
    applyTheme(themeIn(settings));
}

void bindAppCommands(const Services& services, QWidget* window) {
    using enum Command;
    Actions& actions = services.actions;
    bindTheme(services, window, DarkTheme, Theme::Dark);
    bindTheme(services, window, LightTheme, Theme::Light);
    actions.bind(CommandPalette, window, [&actions, window] { showCommandPalette(actions, window); });
    actions.bind(EditKeys, window, [&services, window] { openDialog(new KeysDialog(services, window)); });
    actions.bind(Manual, window, [window] { showManual(window, "README.md"); });
    actions.bind(About, window, [&services] {
        services.prompter.inform(
            QObject::tr("Raptor Editor %1").arg(RAPTOR_VERSION),
            QObject::tr("A level editor for Raptor: Call of the Shadows, under the MIT licence. It holds nothing of "
                        "the game.\n\nIt uses Qt %1, AdPlug's Nuked OPL3 and the SoX resampler under the LGPL, and "
                        "fmt under the MIT licence. The manual credits the sources of its facts.")
                .arg(qVersion()));
    });
}

} // namespace raptor
