/* The tests include this for cmocka, and WebAssembly's C library has none. */
