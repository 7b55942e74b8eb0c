import { mount } from 'svelte';
import './styles/base.css';
import App from './App.svelte';
import { listenToGestures } from './gestures';

listenToGestures();
mount(App, { target: document.body });
