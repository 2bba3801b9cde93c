// Linked into the window's programs under AddressSanitizer. The OpenGL driver keeps a few tables for as long
// as it is loaded, and once it is unloaded they would count as leaks. Unlike a suppression, this can hide
// none of ours.

extern "C" int dlclose(void* /*library*/) { return 0; }
