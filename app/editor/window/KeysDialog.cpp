#include "app/editor/window/KeysDialog.h"

#include "app/editor/window/CommandTable.h"
#include "widgets/document/Place.h"
#include "widgets/kit/Layouts.h"

#include <QKeySequenceEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace raptor {
namespace {

const commands::Section& sectionOf(Command command) {
    return *std::ranges::find_if(commands::sections(), [&](const commands::Section& section) {
        return std::ranges::count(section.specs, command, &commands::Spec::command) > 0;
    });
}

/// The workspace whose own menu this is, if it is one's.
std::optional<WorkspaceId> workspaceOf(const commands::Section& section) {
    using enum Command;
    constexpr std::array<std::pair<Command, WorkspaceId>, 8> menus{{
        {BrushTool, WorkspaceId::Level},
        {NewLevel, WorkspaceId::Level},
        {Group, WorkspaceId::Level},
        {PlayPreview, WorkspaceId::Level},
        {NewEnemy, WorkspaceId::Enemies},
        {AddTiles, WorkspaceId::Tiles},
        {PlaySong, WorkspaceId::Music},
        {AppendItem, WorkspaceId::Archive},
    }};
    const auto found =
        std::ranges::find(menus, section.menu, [](const auto& entry) { return sectionOf(entry.first).menu; });
    return found == menus.end() ? std::nullopt : std::optional(found->second);
}

/// Commands of different workspaces are never enabled together, so they may share a key.
bool areKeptApart(const commands::Section& left, const commands::Section& right) {
    return workspaceOf(left) && workspaceOf(right) && workspaceOf(left) != workspaceOf(right);
}

/// The other commands that one of `keys` would run along with `command`.
std::vector<Command> rivalsOf(const Actions& actions, Command command, const QList<QKeySequence>& keys) {
    std::vector<Command> rivals;
    for (const commands::Section& section : commands::sections()) {
        for (const commands::Spec& spec : section.specs) {
            const bool shares = std::ranges::any_of(actions[spec.command]->shortcuts(),
                                                    [&](const QKeySequence& key) { return keys.contains(key); });
            if (shares && spec.command != command && !areKeptApart(sectionOf(command), section)) {
                rivals.push_back(spec.command);
            }
        }
    }
    return rivals;
}

/// The canvas and the stamp slots take these themselves.
bool isReserved(const QKeySequence& key) {
    const QKeyCombination first = key[0];
    const bool isPlain = first.keyboardModifiers() == Qt::NoModifier;
    const bool isSlot = first.key() >= Qt::Key_1 && first.key() <= Qt::Key_9;
    const bool isNavigation = (first.key() >= Qt::Key_Home && first.key() <= Qt::Key_PageDown) ||
                              first.key() == Qt::Key_Escape || first.key() == Qt::Key_Space ||
                              first.key() == Qt::Key_Return;
    return (isSlot && (isPlain || first.keyboardModifiers() == Qt::ControlModifier)) || (isNavigation && isPlain);
}

QPushButton* plainButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

KeysDialog::KeysDialog(const Services& services, QWidget* parent)
    : QDialog(parent), services_(services), edit_(named(new QKeySequenceEdit, tr("Press the new key"))) {
    setWindowTitle(tr("Keys"));
    QLineEdit* search = searchBox(tr("Search commands and keys"));
    table_ = new CommandTable(services.actions, search, [](Command) { return true; });
    QPushButton* clear = plainButton(tr("No Key"));
    QPushButton* reset = plainButton(tr("Default"));
    QPushButton* all = plainButton(tr("Reset All"));
    setLayout(column(
        {search, table_, row({plainLabel(tr("Key")), {edit_, 1}, clear, reset}), row({all, {dialogButtons(this), 1}})},
        dialogMargin, 2 * gap));
    resize(620, 560);

    connect(table_, &QTreeWidget::currentItemChanged, this, &KeysDialog::showCurrent);
    connect(table_, &QTreeWidget::doubleClicked, edit_, qOverload<>(&QWidget::setFocus));
    connect(edit_, &QKeySequenceEdit::editingFinished, this, [this] {
        if (!edit_->keySequence().isEmpty()) {
            rebind({QKeySequence(edit_->keySequence()[0])});
        }
    });
    connect(clear, &QPushButton::clicked, this, [this] { rebind({}); });
    connect(reset, &QPushButton::clicked, this, [this] {
        if (const std::optional<Command> command = table_->currentCommand()) {
            rebind(services_.actions.defaultKeys(*command));
        }
    });
    connect(all, &QPushButton::clicked, this, &KeysDialog::resetAll);
    showCurrent();
}

void KeysDialog::showCurrent() {
    const std::optional<Command> command = table_->currentCommand();
    const QSignalBlocker quiet(edit_);
    edit_->clear();
    edit_->setEnabled(command.has_value());
    table_->showKeys();
}

void KeysDialog::rebind(const QList<QKeySequence>& keys) {
    const std::optional<Command> command = table_->currentCommand();
    showCurrent();
    if (!command) {
        return;
    }
    if (std::ranges::any_of(keys, isReserved)) {
        services_.prompter.inform(tr("That key is taken"), tr("It moves around the window or chooses a stamp slot."));
        return;
    }
    Actions& actions = services_.actions;
    for (const Command rival : rivalsOf(actions, *command, keys)) {
        const QString text =
            tr("It runs “%1”. Give it to “%2” instead?").arg(actions.title(rival), actions.title(*command));
        if (services_.prompter.ask({tr("That key is taken"), text, {tr("Reassign"), tr("Cancel")}}) != 0) {
            showCurrent();
            return;
        }
        QList<QKeySequence> rest = actions[rival]->shortcuts();
        rest.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
        actions.setKeys(rival, rest);
    }
    actions.setKeys(*command, keys);
    showCurrent();
    // Or Esc would be taken for the next new key.
    table_->setFocus();
}

void KeysDialog::resetAll() {
    for (const commands::Section& section : commands::sections()) {
        for (const commands::Spec& spec : section.specs) {
            services_.actions.setKeys(spec.command, services_.actions.defaultKeys(spec.command));
        }
    }
    showCurrent();
}

} // namespace raptor
