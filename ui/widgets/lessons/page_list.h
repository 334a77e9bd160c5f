#pragma once

#include "session.h"

#include <QListWidget>

#include <cstddef>

namespace faro::ui {

/// Returns text such as "All the way home".
QString playsName(Plays plays, const Plan& plan);

/// Lists a lesson's pages, each with the start of its sentence and a line on what it shows.
class PageList : public QListWidget {
    Q_OBJECT

public:
    PageList();

    void showPages(const DocumentState& lesson);

Q_SIGNALS:
    void pageChosen(std::size_t page);
    void pageDragged(std::size_t from, std::size_t to);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool m_isFollowing = false; ///< True while the rows are being set from the lesson.
};

} // namespace faro::ui
