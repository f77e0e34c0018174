#include "core/talk.h"
#include "draw/list.h"

RpDialogLine rp_dialog_line_draw_(RpCanvas *canvas, const RpDialog *dialog, int choice) {
    RpTalkTable table;
    rp_talk_table(canvas->list_->pack, dialog->talk, &table);
    return rp_talk_line(table, dialog, choice);
}
