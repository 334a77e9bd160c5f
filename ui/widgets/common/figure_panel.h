#pragma once

#include "picture.h"

#include <QWidget>

namespace faro::ui {

/// Shows a picture on a panel with round corners, and tells screen readers what is in it.
class FigurePanel : public QWidget {
    Q_OBJECT

public:
    explicit FigurePanel(const QString& name);

    /// What is on the panel. Its figure is null until there is one.
    const Picture& picture() const { return m_picture; }

    /// With `painted`, the panel shows that image of the picture, and does not paint it again.
    void setPicture(Picture picture, QImage painted = {});
    const QImage& painted() const { return m_painted; }

    /// Puts the reason in place of the picture, until there is a new one.
    void showFailure(const std::exception_ptr& error);

Q_SIGNALS:
    /// The panel's size or colours have changed, or it has come into sight.
    void outdated();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Picture m_picture;
    QImage m_painted;
    QString m_failure;
};

} // namespace faro::ui
