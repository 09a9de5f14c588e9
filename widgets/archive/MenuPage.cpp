#include "core/format/MenuFields.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/archive/MenuForm.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace raptor {
namespace {

class MenuPage : public ItemPage {
    Q_DECLARE_TR_FUNCTIONS(MenuPage)

public:
    explicit MenuPage(Session& session)
        : ItemPage(session), view_(new MenuView(session.document, session.services.actions)) {
        auto* values = new MenuForm(session.document, session.selection, *view_);
        values->setFixedWidth(290);
        auto* additions = new QMenu(this);
        for (const auto& [text, kind] : {std::pair(tr("Text"), field_kind::text),
                                         {tr("Picture"), field_kind::icon},
                                         {tr("Raised Panel"), field_kind::raisedPanel},
                                         {tr("Sunken Panel"), field_kind::sunkenPanel}}) {
            additions->addAction(text, this, [this, added = kind] { add(added); });
        }
        auto* follows = new QCheckBox(tr("Hot areas move along"));
        follows->setToolTip(tr("A hot area is what the mouse really clicks on. They are outlined in yellow."));
        follows->setChecked(true);
        use_->setAlignment(Qt::AlignTop);
        use_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        setLayout(row(
            {{column(
                  {{view_, 1},
                   column({row({{fields_, 1}, menuButton("add", tr("Add a decoration"), additions), remove_, follows}),
                           use_},
                          gap)},
                  0, 0),
              1},
             values},
            0, 0));

        connect(view_, &MenuView::changed, this, [this] { describe(); });
        connect(view_, &MenuView::activated, values, &MenuForm::showItem);
        connect(fields_, &ChoiceBox::edited, view_, &MenuView::select);
        connect(follows, &QCheckBox::toggled, view_,
                [this](bool isOn) { view_->setHotAreas(isOn ? HotAreas::Follow : HotAreas::Stay); });
        connect(remove_, &QToolButton::clicked, this, [this] { removeField(); });
        session.services.actions.bind(
            Command::Delete, this, [this] { removeField(); }, [this] { return view_->field() != nullptr; });
    }

    void showItem(ItemId id, FrameRun) override { view_->showWindow(id); }
    void showField(int field) override { view_->select(field); }

private:
    void describe() {
        const Menu& menu = view_->menu();
        const MenuScreen* screen = menuScreenOf(session_.project(), view_->place().window);
        fields_->clear();
        fields_->addChoice(MenuView::wholeWindow, tr("The window"));
        for (int number = 0; number < countOf(menu.fields); ++number) {
            const FieldUse* use = fieldUseOf(screen, menu, number);
            const QString what = use ? coreText(use->purpose) : toQString(menu.textOf(menu.fields[number])).left(40);
            fields_->addChoice(
                number,
                tr("%1 %2  %3").arg(QString::number(number), toQString(fieldKindName(menu.fields[number].kind)), what));
        }
        fields_->showValue(view_->place().field);
        use_->setText(view_->field() ? toQString(describeFieldUse(screen, menu, view_->place().field))
                                     : tr("%1. Click a field, and click again for one beneath it.")
                                           .arg(toQString(menuTitle(session_.project(), view_->place().window))));
        remove_->setEnabled(view_->field() && !fieldUseOf(screen, menu, view_->place().field));
        session_.services.actions.refresh();
    }

    void add(int kind) {
        int added = 0;
        const auto edit = [&](Project& project) {
            added = addDecoration(project, view_->place().window, kind, view_->menu().box().centre(),
                                  kind == field_kind::text ? "TEXT" : "");
        };
        if (session_.document.apply(tr("Add Decoration"), edit)) {
            view_->select(added);
            view_->setFocus();
        }
    }

    void removeField() {
        if (session_.document.apply(tr("Remove Decoration"),
                                    [this](Project& project) { removeDecoration(project, view_->place()); })) {
            view_->select(MenuView::wholeWindow);
        }
    }

    MenuView* view_;
    ChoiceBox* fields_ = named(new ChoiceBox, tr("Field"));
    QToolButton* remove_ = iconButton("delete", tr("Remove the decoration"));
    QLabel* use_ = noteLabel();
};

} // namespace

ItemPage* makeMenuPage(Session& session) {
    return new MenuPage(session);
}

} // namespace raptor
