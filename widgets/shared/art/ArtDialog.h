#pragma once

#include "core/base/Notes.h"
#include "core/render/ColourMapping.h"
#include "widgets/document/CarefulEdits.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/PictureView.h"
#include "widgets/shared/art/ArtSource.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace raptor {

/// One thing that imported art can become.
struct ArtDestination {
    QString label;
    /// The name of the undo step.
    QString step;
    bool takesName = false;
    /// Throws if the art does not suit. It is tried on a copy at each change, so that the dialog can say why not, or
    /// show its notes.
    std::function<Notes(Project&, std::span<const Picture> frames, const std::string& name)> edit;
    /// After the edit was made.
    std::function<void()> done;
};

/// New art for one picture or tile.
ArtDestination pictureDestination(ItemId id, const QString& label, const QString& step);

struct ArtRequest {
    QString title;
    /// Whether a magenta, green or cyan corner is taken for the clear colour.
    bool guessesBackdrop = true;
    /// Whether one image may be a sheet of frames.
    bool allowsSheets = false;
    Palette palette;
    std::vector<ArtDestination> destinations;
    int firstDestination = 0;
};

/// Shows art before and after its conversion to the game's colours, and imports it as one undo step.
class ArtDialog : public QDialog {
    Q_OBJECT

public:
    ArtDialog(CarefulEdits& edits, ArtSource source, ArtRequest request, QWidget* parent);

    void accept() override;

private:
    enum Transparency : std::uint8_t { Alpha, KeyColour, Opaque };

    QLayout* makeOptions();
    void guessOptions();
    ArtOptions options() const;
    const ArtDestination& destination() const { return request_.destinations[destinations_.checkedId()]; }
    void convert();
    void check();
    void showNextFrame();

    CarefulEdits& edits_;
    ArtSource source_;
    ArtRequest request_;
    std::vector<Picture> frames_;
    QString conversionError_;
    int shownFrame_ = 0;
    QRgb keyColour_ = 0;

    PictureView* before_ = new PictureView;
    PictureView* after_ = new PictureView;
    QSpinBox* columns_ = new QSpinBox;
    QSpinBox* rows_ = new QSpinBox;
    ChoiceBox* transparency_ = new ChoiceBox;
    QCheckBox* dither_ = new QCheckBox(tr("&Dither"));
    QLineEdit* name_ = new QLineEdit;
    QButtonGroup destinations_;
    QLabel* summary_;
    QLabel* problem_;
    QPushButton* import_ = nullptr;
    QTimer animation_;
};

} // namespace raptor
