#include "core/format/Cutscene.h"
#include "core/project/ItemKind.h"
#include "core/render/FontSheet.h"
#include "core/render/MapPicture.h"
#include "core/sim/FlightOptions.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/PictureView.h"
#include "widgets/kit/SeekBar.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace raptor {
namespace {

class PicturePage : public ItemPage {
    Q_DECLARE_TR_FUNCTIONS(PicturePage)

public:
    explicit PicturePage(Session& session) : ItemPage(session) {
        view_->setAccessibleName(tr("Picture"));
        zoom_->addChoice(0, tr("Fit"));
        for (const int zoom : {1, 2, 3, 4, 8}) {
            zoom_->addChoice(zoom, tr("%1%").arg(zoom * 100));
        }
        auto* scroller = new QScrollArea;
        scroller->setWidget(view_);
        scroller->setWidgetResizable(true);
        QToolButton* back = iconButton("step-back", tr("Previous frame"));
        QToolButton* forward = iconButton("step-forward", tr("Next frame"));
        transport_ = wrap(row({back, play_, forward, {frame_, 1}}, 0, 0));
        transport_->setFixedWidth(280);
        caption_->setWordWrap(false);
        setLayout(column({{scroller, 1}, row({transport_, {caption_, 1}, zoom_}, gap)}, 0, 0));

        timer_.setInterval(std::chrono::milliseconds(100));
        connect(&timer_, &QTimer::timeout, this, [this] { step(1); });
        connect(play_, &QToolButton::clicked, this, [this] {
            setPlaying(!timer_.isActive());
            selectFrame();
        });
        connect(&session.services.actions, &Actions::aboutToRun, this, [this] {
            if (timer_.isActive()) {
                setPlaying(false);
                selectFrame();
            }
        });
        for (const auto& [button, frames] : {std::pair(back, -1), std::pair(forward, 1)}) {
            connect(button, &QToolButton::clicked, this, [this, by = frames] {
                setPlaying(false);
                step(by);
            });
        }
        connect(frame_, &SeekBar::sought, this, [this] {
            showFrame();
            selectFrame();
        });
        connect(zoom_, &ChoiceBox::edited, view_, &PictureView::setZoom);
    }

    void showItem(ItemId id, FrameRun frames) override {
        setPlaying(false);
        project_ = session_.project();
        kind_ = kindOf(project_, id);
        const bool isAnimated = kind_ == ItemKind::Picture || kind_ == ItemKind::CutsceneFrame;
        frames_ = isAnimated && frames.count > 0 ? frames : FrameRun{id, 1};
        screens_ =
            kind_ == ItemKind::CutsceneFrame ? decodeCutscene(framesOf(project_, frames_)) : std::vector<Picture>();
        const QSignalBlocker quiet(frame_);
        frame_->setRange(0, frames_.count - 1);
        frame_->setValue(frames_.frameOf(id));
        transport_->setVisible(frames_.count > 1);
        view_->setZoom(kind_ == ItemKind::Map ? std::max(1, zoom_->value()) : zoom_->value());
        showFrame();
    }

protected:
    void hideEvent(QHideEvent*) override { setPlaying(false); }

private:
    void setPlaying(bool playing) {
        playing ? timer_.start() : timer_.stop();
        play_->setIcon(themedIcon(playing ? "pause" : "play"));
    }

    /// The commands act on the list's item, so a frame at rest has to be that one.
    void selectFrame() {
        if (!timer_.isActive()) {
            session_.selection.show({.workspace = WorkspaceId::Archive, .item = frames_.first + frame_->value()});
        }
    }

    void step(int frames) { frame_->setValue((frame_->value() + frames + frames_.count) % frames_.count); }

    Picture pictureOf(ItemId id) const {
        const Item& item = *project_.item(id);
        switch (kind_) {
        case ItemKind::CutsceneFrame: return screens_.at(frames_.frameOf(id));
        case ItemKind::Font: return fontSheet(decodeFont(item.bytes()));
        case ItemKind::Map: return renderMap(project_, item.level() ? *item.level() : decodeLevel(item.bytes()));
        default: return decodePicture(item.bytes());
        }
    }

    void showFrame() {
        const ItemId id = frames_.first + frame_->value();
        try {
            const Picture picture = pictureOf(id);
            view_->setImage(imageOf(picture, paletteOf(project_, id)));
            const QString size = tr("%1×%2").arg(picture.width).arg(picture.height);
            caption_->setText(frames_.count > 1
                                  ? tr("%1 · frame %2 of %3").arg(size).arg(frame_->value() + 1).arg(frames_.count)
                                  : size);
        } catch (const Error& error) {
            view_->setImage({});
            caption_->setText(QString::fromUtf8(error.what()).left(70));
        }
    }

    Project project_;
    ItemKind kind_ = ItemKind::Picture;
    FrameRun frames_;
    std::vector<Picture> screens_;
    PictureView* view_ = new PictureView;
    ChoiceBox* zoom_ = named(new ChoiceBox, tr("Zoom"));
    QToolButton* play_ = iconButton("play", tr("Play the frames"));
    SeekBar* frame_ = named(new SeekBar, tr("Frame"));
    QLabel* caption_ = noteLabel();
    QWidget* transport_ = nullptr;
    QTimer timer_;
};

} // namespace

ItemPage* makePicturePage(Session& session) {
    return new PicturePage(session);
}

} // namespace raptor
