#include "widgets/shared/TilePicker.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/GameBoxes.h"
#include "widgets/shared/TileGrid.h"

#include <QCoreApplication>
#include <QDialog>

namespace raptor {
namespace {

class TilePicker : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TilePicker)

public:
    TilePicker(const Document& document, const Artwork& artwork, QWidget* parent, const TileQuestion& question)
        : QDialog(parent), document_(document), grid_(named(new TileGrid(document, artwork), tr("Tiles"))) {
        setWindowTitle(question.title);
        auto* bank = named(new ChoiceBox, tr("Bank"));
        listBanks(*bank, document.banks(), &Bank::tileCount);
        bank->showValue(question.tile.bank);
        setLayout(column({row({{noteLabel(question.text), 1}, bank}),
                          {grid_, 1},
                          row({{name_, 1}, dialogButtons(this, tr("Choose"))})},
                         dialogMargin));
        bank->setVisible(question.offersOtherBanks && bank->count() > 1);
        resize(640, 520);

        grid_->setTiles(tilesOfBank(document.banks(), question.tile.bank));
        grid_->setFocus();
        choose({question.tile});
        connect(bank, &ChoiceBox::edited, this,
                [this](int number) { grid_->setTiles(tilesOfBank(document_.banks(), number)); });
        connect(grid_, &TileGrid::picked, this, [this, several = question.allowsSeveral](const TilePattern& pattern) {
            choose(several ? pattern.tiles() : std::vector{pattern.tiles().at(0)});
        });
        connect(grid_, &TileGrid::activated, this, &QDialog::accept);
    }

    const std::vector<Cell>& tiles() const { return tiles_; }

private:
    void choose(std::vector<Cell> tiles) {
        tiles_ = std::move(tiles);
        grid_->showPicked(tiles_);
        name_->setText(tiles_.size() == 1 ? describeTile(document_.banks(), tiles_.front())
                                          : tr("%1 tiles").arg(tiles_.size()));
    }

    const Document& document_;
    TileGrid* grid_;
    QLabel* name_ = plainLabel();
    std::vector<Cell> tiles_;
};

} // namespace

void pickTile(const Document& document, const Artwork& artwork, QWidget* parent, const TileQuestion& question,
              std::function<void(const std::vector<Cell>&)> chosen) {
    auto* dialog = new TilePicker(document, artwork, parent, question);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->tiles()); });
    openDialog(dialog);
}

} // namespace raptor
