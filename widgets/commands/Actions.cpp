#include "widgets/commands/Actions.h"

#include "widgets/kit/Icons.h"
#include "widgets/kit/Progress.h"

#include <QCoreApplication>
#include <QMetaEnum>
#include <QOperatingSystemVersion>
#include <QSettings>

namespace raptor {
namespace {

using commands::Kind;

constexpr bool isMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

QString settingName(const char* group, Command command) {
    return QStringLiteral("%1/%2").arg(group, QMetaEnum::fromType<Command>().valueToKey(static_cast<int>(command)));
}

QList<QKeySequence> parseKeys(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

bool isRemembered(Kind kind) {
    return kind == Kind::On || kind == Kind::Off;
}

} // namespace

Actions::Actions(QSettings& settings, QObject* parent) : QObject(parent), settings_(settings) {
    for (const commands::Section& section : commands::sections()) {
        for (const commands::Spec& spec : section.specs) {
            add(spec);
        }
    }
    yieldToUsersKeys();
}

void Actions::add(const commands::Spec& spec) {
    const Command command = spec.command;
    auto* action = new QAction(translated(spec.text), this);
    entries_[command] = {&spec, action, {}};
    if (*spec.icon != '\0') {
        action->setIcon(themedIcon(spec.icon));
    }
    action->setEnabled(false);
    action->setCheckable(spec.kind != Kind::Plain);
    action->setIconVisibleInMenu(spec.kind == Kind::Plain);
    if (isRemembered(spec.kind)) {
        action->setChecked(settings_.value(settingName("toggles", command), spec.kind == Kind::On).toBool());
    }
    showKeys(command, parseKeys(settings_.value(settingName("keys", command), spec.keysOn(isMacOs)).toString()));
    connect(action, &QAction::triggered, this, [this, command] { run(command); });
}

/// The first release left these commands' keys free, so its users may have given them to others.
void Actions::yieldToUsersKeys() {
    QList<QKeySequence> taken;
    for (const auto& [command, entry] : entries_) {
        for (const QKeySequence& key : entry.action->shortcuts()) {
            if (!defaultKeys(command).contains(key)) {
                taken.append(key);
            }
        }
    }
    using enum Command;
    for (const Command command :
         {Play,          PlayFromStart, PlayAgain,   TakeOver,    LargeTestFlight, Pacing,
          LargerBrush,   SmallerBrush,  NameLevel,   NameType,    Populate,        GateEasy,
          GateMedium,    GateHard,      GradeGates,  NextVariant, PreviousVariant, StaggeredStreams,
          MirroredTwins, PaintOutside,  CopyPicture, PastePicture}) {
        QList<QKeySequence> keys = (*this)[command]->shortcuts();
        keys.removeIf(
            [&](const QKeySequence& key) { return defaultKeys(command).contains(key) && taken.contains(key); });
        showKeys(command, keys);
    }
}

void Actions::bind(Command command, QWidget* owner, std::function<void()> run, Condition enabled, Condition checked) {
    std::vector<Handler>& handlers = entries_.at(command).handlers;
    std::erase_if(handlers, [](const Handler& handler) { return handler.owner.isNull(); });
    handlers.push_back({owner, std::move(run), std::move(enabled), std::move(checked)});
}

const Actions::Handler* Actions::activeHandler(Command command) const {
    const std::vector<Handler>& handlers = entries_.at(command).handlers;
    const auto found = std::find_if(handlers.rbegin(), handlers.rend(), [](const Handler& handler) {
        return handler.owner && (handler.owner->isWindow() || handler.owner->isVisibleTo(handler.owner->window()));
    });
    return found == handlers.rend() ? nullptr : &*found;
}

void Actions::refresh() {
    for (const auto& [command, entry] : entries_) {
        const Handler* handler = activeHandler(command);
        entry.action->setEnabled(handler && (!handler->enabled || handler->enabled()));
        if (handler && handler->checked) {
            entry.action->setChecked(handler->checked());
        }
    }
    emit refreshed();
}

void Actions::run(Command command) {
    emit aboutToRun();
    if (isRemembered(entries_.at(command).spec->kind)) {
        settings_.setValue(settingName("toggles", command), isOn(command));
    }
    const Handler* handler = activeHandler(command);
    if (handler && handler->run && (!handler->enabled || handler->enabled())) {
        // A copy, because running it may bind new handlers.
        const std::function<void()> work = handler->run;
        try {
            work();
        } catch (const Cancelled&) {
            // The user knows.
        } catch (const std::exception& error) {
            emit failed(title(command), QString::fromUtf8(error.what()));
        }
    }
    refresh();
}

QString Actions::translated(const char* text) {
    return QCoreApplication::translate("raptor::commands", text);
}

QString Actions::title(Command command) const {
    return translated(entries_.at(command).spec->text).remove(u'…');
}

QList<QKeySequence> Actions::defaultKeys(Command command) const {
    return parseKeys(entries_.at(command).spec->keysOn(isMacOs));
}

void Actions::setKeys(Command command, const QList<QKeySequence>& keys) {
    if (keys == defaultKeys(command)) {
        settings_.remove(settingName("keys", command));
    } else {
        settings_.setValue(settingName("keys", command), QKeySequence::listToString(keys));
    }
    showKeys(command, keys);
}

void Actions::showKeys(Command command, const QList<QKeySequence>& keys) {
    QAction* action = (*this)[command];
    action->setShortcuts(keys);
    action->setToolTip(keys.isEmpty() ? title(command)
                                      : tr("%1 (%2)").arg(title(command), keys[0].toString(QKeySequence::NativeText)));
}

} // namespace raptor
