import { mount } from 'svelte';
import './styles/base.css';
import App from './app/App.svelte';
import { listenToGestures } from './app/gestures';

listenToGestures();
mount(App, { target: document.body });
