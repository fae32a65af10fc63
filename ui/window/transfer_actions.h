#pragma once

#include "ui/window/window_parts.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

/// Boards in and out by the clipboard, and in by drag and drop.
class TransferActions : public QObject
{
    Q_OBJECT

public:
    explicit TransferActions(const WindowParts& parts);

    /// Returns the "Copy As" menu.
    QMenu* addTo(QMenu* menu);

signals:
    void filesReceived(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void copy(const QByteArray& text);
    void paste();
    void receive(const QStringList& paths, const QString& text);

    WindowParts m_parts;
};

} // namespace sudoku::ui
