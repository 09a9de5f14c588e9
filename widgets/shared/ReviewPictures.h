#pragma once

#include "widgets/kit/PictureView.h"
#include "widgets/shared/ReviewView.h"

namespace raptor {

/// The current change of a ReviewView, before and after, side by side.
class ReviewPictures : public QWidget {
    Q_OBJECT

public:
    ReviewPictures(const ReviewView& view, const QString& beforeTitle, const QString& afterTitle);

    void compare(const Project& base, const std::optional<ReviewSubject>& before, const Project& edited,
                 const std::optional<ReviewSubject>& after);

private:
    PictureView* before_ = new PictureView;
    PictureView* after_ = new PictureView;
};

} // namespace raptor
