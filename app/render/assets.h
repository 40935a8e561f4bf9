/* Files that assets.cmake builds into the program. Each ends with a zero byte. */
#ifndef RENDER_ASSETS_H
#define RENDER_ASSETS_H

extern const unsigned char asset_font[];
extern const unsigned asset_font_size;
extern const unsigned char asset_common[], asset_surface[], asset_shadow[], asset_sky[], asset_canvas[];

#endif
