#include "widgets/shared/UsesDialog.h"

#include "core/edit/Usage.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/GameBoxes.h"
#include "widgets/shared/TilePicker.h"
#include "widgets/shared/TypeBox.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace raptor {
namespace {

class UsesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(UsesDialog)

protected:
    UsesDialog(Session& session, QWidget* parent, const QString& name, const QImage& picture)
        : QDialog(parent), session_(session), name_(name) {
        setWindowTitle(tr("Where Is This Used?"));
        list_->setHeaderLabels({tr("Level"), tr("Uses")});
        list_->setRootIsDecorated(false);
        list_->setColumnWidth(0, 220);
        addEmptyState(list_, tr("No level uses it."));
        auto* icon = new QLabel;
        icon->setPixmap(pictureIcon(picture).pixmap(QSize(40, 40), devicePixelRatioF()));

        QDialogButtonBox* buttons = dialogButtons(this);
        goTo_ = buttons->addButton(tr("Go There"), QDialogButtonBox::AcceptRole);
        setLayout(column({row({icon, {headingLabel(name), 1}}),
                          {list_, 1},
                          row({plainLabel(tr("Replace with")), {replacement_, 1}}),
                          row({Stretch(), replaceOne_, replaceAll_}),
                          buttons},
                         dialogMargin, 2 * gap));
        resize(500, 460);
        goTo_->setDefault(true);

        connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
        connect(this, &QDialog::accepted, this, [this] { session_.selection.show(currentPlace()); });
        connect(replaceOne_, &QPushButton::clicked, this, [this] { replaceIn(currentPlace().map); });
        connect(replaceAll_, &QPushButton::clicked, this, [this] { replaceIn({}); });
        connect(&session.document, &Document::settled, this, &UsesDialog::refresh);
    }

    virtual void listUses() = 0;
    virtual int replace(Project& project, std::string_view map) const = 0;

    void addUse(const MapEntry& map, const QString& text, Place place) {
        auto* item = new QTreeWidgetItem(list_, {mapTitle(session_.project(), map.name), text});
        if (places_.empty() || map.name == session_.selection.map()) {
            list_->setCurrentItem(item);
        }
        place.map = map.name;
        places_.push_back(std::move(place));
    }

    void refresh() {
        list_->clear();
        places_.clear();
        listUses();
        for (QPushButton* button : {goTo_, replaceOne_, replaceAll_}) {
            button->setEnabled(!places_.empty());
        }
    }

    Session& session_;
    QBoxLayout* replacement_ = row({});

private:
    Place currentPlace() const { return places_.at(list_->currentIndex().row()); }

    void replaceIn(const std::string& map) {
        int count = 0;
        if (session_.document.apply(tr("Replace %1").arg(name_),
                                    [&](Project& project) { count = replace(project, map); })) {
            session_.services.actions.announce(counted(count, tr("Replaced %1 use"), tr("Replaced %1 uses")));
        }
    }

    QString name_;
    QTreeWidget* list_ = named(new QTreeWidget, tr("Levels that use it"));
    QPushButton* goTo_ = nullptr;
    QPushButton* replaceOne_ = new QPushButton(tr("Replace in Selected Level"));
    QPushButton* replaceAll_ = new QPushButton(tr("Replace in All Levels"));
    std::vector<Place> places_;
};

class TileUsesDialog : public UsesDialog {
public:
    TileUsesDialog(Session& session, QWidget* parent, Cell tile)
        : UsesDialog(session, parent, tileName(tile), session.artwork.tile(tile)), tile_(tile) {
        button_->setIconSize({tileSize, tileSize});
        replacement_->addWidget(button_);
        choose(tile);
        connect(button_, &QPushButton::clicked, this, [this] {
            pickTile(session_.document, session_.artwork, this,
                     {tr("Replace With"), tr("Choose the tile that takes its place."), other_},
                     [this](const std::vector<Cell>& chosen) { choose(chosen.front()); });
        });
        refresh();
    }

private:
    void choose(Cell tile) {
        other_ = tile;
        button_->setIcon(pictureIcon(session_.artwork.tile(tile)));
        button_->setText(tile == tile_ ? tr("Choose a Tile…") : tileName(tile));
    }

    void listUses() override {
        for (const TileUse& use : findTileUses(session_.project(), tile_)) {
            QString text = counted(use.cells.count(), tr("%1 cell"), tr("%1 cells"));
            if (!use.asDestroyed.isEmpty()) {
                text = tr("%1; %2 more once destroyed").arg(text).arg(use.asDestroyed.count());
            }
            addUse(use.map, text, {.cells = use.cells | use.asDestroyed});
        }
    }

    int replace(Project& project, std::string_view map) const override {
        return replaceTile(project, tile_, other_, map);
    }

    Cell tile_;
    Cell other_;
    QPushButton* button_ = named(new QPushButton, tr("Replacement tile"));
};

class TypeUsesDialog : public UsesDialog {
public:
    TypeUsesDialog(Session& session, QWidget* parent, TypeRef type)
        : UsesDialog(session, parent, typeName(session.banks(), type), session.artwork.enemy(type)), type_(type),
          other_(named(new TypeBox(session.document, session.artwork), tr("Replacement type"))) {
        replacement_->addWidget(bank_);
        replacement_->addWidget(other_, 1);
        listBanks(*bank_, session.banks(), &Bank::typeCount);
        bank_->showValue(type.bank);
        bank_->setVisible(bank_->count() > 1);
        other_->showType(type.bank, type.type);
        connect(bank_, &ChoiceBox::edited, this, [this](int bank) { other_->showType(bank, 0); });
        refresh();
    }

private:
    void listUses() override {
        for (const TypeUse& use : findTypeUses(session_.project(), type_)) {
            addUse(use.map, actorCountText(countOf(use.actors)), {.actors = use.actors});
        }
    }

    int replace(Project& project, std::string_view map) const override {
        return replaceType(project, type_, {bank_->value(), other_->value()}, map);
    }

    TypeRef type_;
    ChoiceBox* bank_ = named(new ChoiceBox, tr("Bank"));
    TypeBox* other_;
};

} // namespace

void showUses(Session& session, QWidget* parent, Cell tile) {
    openDialog(new TileUsesDialog(session, parent, tile));
}

void showUses(Session& session, QWidget* parent, TypeRef type) {
    openDialog(new TypeUsesDialog(session, parent, type));
}

} // namespace raptor
