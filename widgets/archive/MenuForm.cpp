#include "widgets/archive/MenuForm.h"

#include "core/format/MenuFields.h"
#include "core/project/ItemKind.h"
#include "widgets/document/Artwork.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"
#include "widgets/shared/FieldEditor.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace raptor {
namespace {

QStringList namesOfKind(const Project& project, ItemKind kind) {
    QStringList names;
    for (const ItemId id : project.ids()) {
        if (kindOf(project, id) == kind && !project.item(id)->name().empty()) {
            names << toQString(project.item(id)->label().name.printable());
        }
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

/// A button that opens the palette.
QToolButton* colourButton(const Document& document, const QString& name, const std::function<void(int)>& chosen) {
    auto* swatches = named(new PictureView, name);
    swatches->setFixedSize(256, 256);
    auto* menu = new QMenu;
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(swatches);
    menu->addAction(action);
    auto* button = named(new QToolButton, name);
    menu->setParent(button, menu->windowFlags());
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, swatches,
                     [&document, swatches] { swatches->setImage(swatchesOf(gamePalette(document.project()))); });
    QObject::connect(swatches, &PictureView::pixelClicked, menu, [menu, chosen](QPoint pixel) {
        menu->close();
        chosen(pixel.y() / 16 * 16 + pixel.x() / 16);
    });
    return button;
}

} // namespace

MenuForm::MenuForm(Document& document, Selection& selection, MenuView& view)
    : document_(document), selection_(selection), view_(view), rows_(form()) {
    auto* text = named(new QLineEdit, tr("Text"));
    rows_->addRow(tr("Text"), text);
    connect(text, &QLineEdit::textEdited, this, [this](const QString& typed) {
        apply(tr("Text"), [&](Project& project) { setFieldText(project, view_.place(), typed.toStdString()); });
    });
    refreshers_.emplace_back([this, text] {
        rows_->setRowVisible(text, view_.field() != nullptr);
        if (const QString stored = view_.field() ? toQString(view_.menu().textOf(*view_.field())) : QString();
            stored != text->text()) {
            text->setText(stored);
        }
    });

    const auto part = [this]() -> const MenuPart& {
        return view_.field() ? static_cast<const MenuPart&>(*view_.field()) : view_.menu();
    };
    const auto isText = [this] { return view_.field() && view_.field()->kind == field_kind::text; };
    const auto setItem = [this](Project& project, const std::string& name) {
        view_.field() ? setFieldPicture(project, view_.place(), name)
                      : setMenuPicture(project, view_.place().window, name);
    };
    const auto itemName = [part] { return part().picture; };
    const auto item = [this] { return shownItem(); };
    addItemRow(tr("Picture"), ItemKind::Picture, itemName, setItem, item, [isText] { return !isText(); });
    addItemRow(tr("Text item"), ItemKind::Text, itemName, setItem, item, isText);
    addFieldRows();
    for (const Field<Menu>& number : menuNumbers()) {
        addNumberRow(
            number.info,
            [this, &number] { return view_.field() ? std::nullopt : std::optional(view_.menu().*number.member); },
            [this, &number](Project& project, int value) {
                setMenuNumber(project, view_.place().window, number.member, value);
            });
    }
    setWidget(wrap(column({rows_, Stretch()}, gap)));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&view, &MenuView::changed, this, &MenuForm::refresh);
}

void MenuForm::addFieldRows() {
    addItemRow(
        tr("Font"), ItemKind::Font, [this] { return view_.field()->font; },
        [this](Project& project, const std::string& name) { setFieldFont(project, view_.place(), name); },
        [this] { return document_.project().locate(view_.field()->font.text()); },
        [this] { return view_.field() != nullptr; });
    for (const Field<MenuField>& number : menuFieldNumbers()) {
        const auto edit = [this, &number](Project& project, int value) {
            if (number.info.subject != Subject::Place) {
                setFieldNumber(project, view_.place(), number.member, value);
                return;
            }
            MenuField moved = *view_.field();
            moved.*number.member = value;
            placeField(project, view_.place(), view_.menu().boxOf(moved), view_.hotAreas());
        };
        addNumberRow(
            number.info,
            [this, &number] { return view_.field() ? std::optional(view_.field()->*number.member) : std::nullopt; },
            edit);
    }
}

void MenuForm::addItemRow(const QString& label, ItemKind kind, const std::function<ItemName()>& name,
                          const NameEdit& edit, const std::function<std::optional<ItemId>()>& item,
                          const std::function<bool()>& isShown) {
    auto* box = named(new QComboBox, label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QToolButton* go = iconButton("search", tr("Go to the %1").arg(label.toLower()));
    QWidget* both = wrap(row({{box, 1}, go}, 0, 0));
    rows_->addRow(label, both);
    connect(box, &QComboBox::activated, this, [this, box, label, edit](int index) {
        apply(label, [&](Project& project) {
            edit(project, index == 0 ? std::string() : box->itemText(index).toStdString());
        });
    });
    connect(go, &QToolButton::clicked, this,
            [this, item] { selection_.show({.workspace = WorkspaceId::Archive, .item = item()}); });
    refreshers_.emplace_back([=, this] {
        rows_->setRowVisible(both, isShown());
        if (!isShown() || document_.isPreviewing()) {
            return;
        }
        const QString current = toQString(name().printable());
        QStringList names = QStringList(tr("None")) + namesOfKind(document_.project(), kind);
        if (!current.isEmpty() && !names.contains(current)) {
            names << current;
        }
        box->clear();
        box->addItems(names);
        box->setCurrentIndex(std::max(0, box->findText(current)));
        go->setEnabled(item().has_value());
    });
}

void MenuForm::addNumberRow(const FieldInfo& info, const std::function<std::optional<int>()>& value,
                            const std::function<void(Project&, int)>& edit) {
    const QString label = coreText(info.label);
    const auto write = [this, label, edit](int number) {
        apply(label, [&](Project& project) { edit(project, number); });
    };
    auto* editor = new FieldEditor(info);
    QToolButton* colour = info.unit == Unit::PaletteIndex
                              ? colourButton(document_, tr("Choose the %1").arg(label.toLower()), write)
                              : nullptr;
    QWidget* line = colour ? wrap(row({{editor, 1}, colour}, 0, 0)) : editor;
    rows_->addRow(label, line);
    connect(editor, &FieldEditor::edited, this, write);
    refreshers_.emplace_back([=, this] {
        rows_->setRowVisible(line, value().has_value());
        editor->showValue(value());
        if (colour && value()) {
            QPixmap swatch(20, 20);
            swatch.fill(QColor(gamePalette(document_.project())[*value() & 255].argb()));
            colour->setIcon(swatch);
        }
    });
}

std::optional<ItemId> MenuForm::shownItem() const {
    return view_.field() ? itemShownBy(document_.project(), view_.place())
                         : document_.project().locate(view_.menu().picture.text());
}

void MenuForm::showItem() {
    if (const std::optional<ItemId> item = shownItem()) {
        selection_.show({.workspace = WorkspaceId::Archive, .item = item});
    }
}

void MenuForm::apply(const QString& what, const Document::Edit& edit) {
    if (!document_.apply(tr("Change %1").arg(what), edit, "menu " + what)) {
        refresh();
    }
}

void MenuForm::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

} // namespace raptor
